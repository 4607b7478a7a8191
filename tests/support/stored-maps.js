/** Opens one of the maps that the browser keeps, by its name. */
export async function openStoredMap(lab, name) {
  await lab.button('Examples').click();
  await lab.page.getByRole('button', { name }).click();
}
