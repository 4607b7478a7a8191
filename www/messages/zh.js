/** The Chinese catalogues, as one. */

const files = import.meta.glob('./zh/*.json', { eager: true, import: 'default' });

export default /** @type {Record<string, string>} */ (Object.assign({}, ...Object.values(files)));
