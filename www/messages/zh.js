/** The Chinese catalogues, as one, but for those that load with the code that uses them. */

const files = import.meta.glob(
  [
    './zh/*.json',
    '!./zh/{analysis,arena,brains,core-formats,importing,routes,search,tour-steps,tune}.json',
  ],
  {
    eager: true,
    import: 'default',
  },
);

export default /** @type {Record<string, string>} */ (Object.assign({}, ...Object.values(files)));
