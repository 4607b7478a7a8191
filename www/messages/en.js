/** The English catalogues, as one. */

const files = import.meta.glob('./en/*.json', { eager: true, import: 'default' });

export default /** @type {Record<string, string>} */ (Object.assign({}, ...Object.values(files)));
