// Holds points that are too many for an address, in the browser's database.

/**
 * @typedef {object} PointStore Its promises are broken where storage is denied or full.
 * @property {(chunks: Blob[], points: number, dim: number) => Promise<string>} save Gives the new record's id.
 * @property {(id: string) => Promise<{bytes: Uint8Array, points: number, dim: number}>} load
 */

/** @returns {PointStore} */
function pointStore() {
  const [mostRecords, patienceToOpen] = [12, 5000];
  /** @type {string[]} What this page has saved, so that its edits do not push out other pages' points. */
  const saved = [];

  /**
   * @param {IDBTransactionMode} mode
   * @param {(records: IDBObjectStore) => IDBRequest} use
   */
  const transact = async (mode, use) => {
    /** @type {IDBDatabase} */
    const database = await new Promise((resolve, reject) => {
      const opening = indexedDB.open("perceptronLab");
      opening.onupgradeneeded = () => opening.result.createObjectStore("points");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = reject;
      setTimeout(reject, patienceToOpen);
    });
    const transaction = database.transaction("points", mode);
    const request = use(transaction.objectStore("points"));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort })).finally(() => database.close());
    return request.result;
  };

  return {
    async save(chunks, points, dim) {
      // Ids sort by age.
      const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
      await transact("readwrite", (records) => {
        // The address may still name the last one.
        for (const old of saved.splice(0, saved.length - 1)) records.delete(old);
        const ids = records.getAllKeys();
        ids.onsuccess = () => ids.result.slice(0, -mostRecords).forEach((old) => records.delete(old));
        return records.put({ blob: new Blob(chunks), points, dim }, id);
      });
      saved.push(id);
      return id;
    },
    async load(id) {
      const { blob, points, dim } = await transact("readonly", (records) => records.get(id));
      return { bytes: new Uint8Array(await blob.arrayBuffer()), points, dim };
    },
  };
}
