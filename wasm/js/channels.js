// Go knows channels by number. Where an input names them, its refusals are given the names.

import { RiemoptError } from "./error.js";

/**
 * @template T
 * @param {Promise<T>} result
 * @param {...any} inputs matrices, of which some may have `columns`
 * @returns {Promise<T>}
 */
export async function namingChannels(result, ...inputs) {
  const names = inputs.find(namesItsChannels)?.columns;
  try {
    return await result;
  } catch (error) {
    if (!names || !(error instanceof RiemoptError) || error.code !== "singular") throw error;
    const message = error.message.replace(/channel (\d+)/g, (_, j) => `channel ${JSON.stringify(names[j])}`);
    throw new RiemoptError(error.code, message, error);
  }
}

/**
 * A file with one flattened matrix a row has a column for each entry instead.
 * @param {any} input
 */
const namesItsChannels = (input) =>
  Array.isArray(input?.columns) && input.columns.length === input.shape?.at?.(-1);
