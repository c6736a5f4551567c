/**
 * Copies a strided view into row-major order.
 * @param {Float64Array} data
 * @param {number[]} shape
 * @param {number[]} strides the step in `data` along each axis
 */
export function gather(data, shape, strides) {
  const result = new Float64Array(shape.reduce((product, size) => product * size, 1));
  let filled = 0;
  /**
   * @param {number} axis
   * @param {number} from
   */
  function copy(axis, from) {
    const [size, stride] = [shape[axis], strides[axis]];
    if (axis === shape.length - 1) for (let i = 0; i < size; i++) result[filled++] = data[from + i * stride];
    else for (let i = 0; i < size; i++) copy(axis + 1, from + i * stride);
  }
  if (result.length > 0) copy(0, 0);
  return result;
}
