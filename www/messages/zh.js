/** The Chinese catalogues, as one, but for those that load with a view. */

const files = import.meta.glob(['./zh/*.json', '!./zh/{arena,routes,tune}.json'], {
  eager: true,
  import: 'default',
});

export default /** @type {Record<string, string>} */ (Object.assign({}, ...Object.values(files)));
