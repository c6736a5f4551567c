// For `page.addInitScript`: the page itself has no test hooks.

/** Keeps, as `canvas.marks`, what was last drawn on each canvas, in the units that it was drawn in. */
export function recordCanvases() {
  const proto = CanvasRenderingContext2D.prototype;
  const after = (name, note) => {
    const original = proto[name];
    proto[name] = function (...args) {
      original.apply(this, args);
      this.canvas.marks ??= [];
      note(this, ...args);
    };
  };
  after("clearRect", ({ canvas }, x, y) => x === 0 && y === 0 && canvas.marks.splice(0));
  after("drawImage", ({ canvas }, image, ...box) => {
    canvas.marks = [...(box.length > 2 ? canvas.marks : []), ...(image.marks ?? [])];
  });
  after("beginPath", (context) => Object.assign(context, { shape: { points: [] } }));
  for (const name of ["moveTo", "lineTo"]) after(name, ({ shape }, x, y) => shape?.points.push([x, y]));
  after("quadraticCurveTo", ({ shape }, x, y) =>
    Object.assign(shape, { loop: [...(shape.loop ?? []), [x, y]] }),
  );
  after("arc", (context, x, y, radius) => {
    const [a, b, c, d, e, f] = [..."abcdef"].map((entry) => context.getTransform()[entry] / devicePixelRatio);
    Object.assign(
      context.shape,
      e || f
        ? {
            at: [e, f],
            axes: [
              [a, b],
              [c, d],
            ],
          }
        : { at: [x, y], radius },
    );
  });
  const mark = (context, more) => context.canvas.marks.push({ alpha: context.globalAlpha, ...more });
  after("stroke", (context, path) => {
    if (!path)
      mark(context, {
        ...context.shape,
        stroke: context.strokeStyle,
        dashed: context.getLineDash().length > 0,
      });
  });
  after("fill", (context, path) => path || mark(context, { ...context.shape, fill: context.fillStyle }));
  after("fillRect", (context, ...box) => mark(context, { box, fill: context.fillStyle }));
  after("fillText", (context, text, ...at) => mark(context, { text, at }));
}
