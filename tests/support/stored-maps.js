/** Opens the list of the user's maps, and gives its rows. */
export async function listStoredMaps(lab) {
  await lab.button('Your maps').click();
  return lab.page.getByRole('dialog').getByRole('listitem');
}

/** Opens one of the maps that the browser keeps, by its name. */
export async function openStoredMap(lab, name) {
  const rows = await listStoredMaps(lab);
  await rows.getByRole('button', { name }).click();
  await lab.loaded();
}

/** The links of the kept maps, as this tab sees the storage. */
export const storedLinks = (lab) =>
  lab.page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('evopath.map.'))
      .map((key) => JSON.parse(localStorage[key]).link),
  );
