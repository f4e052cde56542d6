/** Raise it, and add a step to `migrate`, whenever a stored recipe would no longer be read as it was meant. */
export const RECIPE_FORMAT = 1;

/** Brings a recipe of any earlier format up to today's. No other code knows of earlier formats. */
export function migrate(recipe: { format?: number }): unknown {
  if (recipe.format !== undefined) return recipe;
  // 0.1.0 wrote no format, and no `companions` if there were none. Its scene needs no change: it was stored after it was
  // read, so a spelling that scene files may no longer use, such as "50%" for a time, is already a number.
  return { companions: {}, ...recipe, format: 1 };
}
