/** The English catalogues, as one, but for those that load with the code that uses them. */

const files = import.meta.glob(
  ['./en/*.json', '!./en/{analysis,arena,brains,importing,routes,search,tour-steps,tune}.json'],
  {
    eager: true,
    import: 'default',
  },
);

export default /** @type {Record<string, string>} */ (Object.assign({}, ...Object.values(files)));
