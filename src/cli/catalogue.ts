import { loadLook } from '../scene/look.ts';
import { bundledTables } from '../scene/packages/load.ts';
import { MATERIALS } from '../scene/schema/dice.ts';
import { GROUNDS, SCENE_GROUNDS } from '../scene/schema/grounds.ts';
import { PROPS, STAGES } from '../scene/schema/stage.ts';
import { loadStyle } from '../scene/style.ts';
import { listTemplates } from '../scene/templates.ts';

export interface CatalogueEntry {
  name: string;
  about: string;
}

const choices = <Name extends string>(
  names: readonly Name[],
  designs: Record<Name, { about?: string }>,
): CatalogueEntry[] => names.map((name) => ({ name, about: designs[name].about ?? '' }));

async function fonts(): Promise<CatalogueEntry[]> {
  const { BUNDLED_FONTS, installedFamilies } = await import('../graphics/type/fonts.ts');
  return [
    ...Object.entries(BUNDLED_FONTS).map(([name, about]) => ({ name, about })),
    ...installedFamilies().map((name) => ({ name, about: 'Installed on this machine' })),
  ];
}

/** What a scene can choose from, by kind. */
export const CATALOGUE: Record<string, () => CatalogueEntry[] | Promise<CatalogueEntry[]>> = {
  materials: () => [
    ...choices(MATERIALS, loadLook().materials),
    { name: 'clip', about: 'The moving picture of over.clip on every face' },
  ],
  props: () => choices(PROPS, loadStyle().props),
  stages: () => choices(STAGES, loadStyle().stages),
  grounds: () => choices(SCENE_GROUNDS, GROUNDS),
  tables: () => bundledTables().map(({ id, name }) => ({ name: id, about: name })),
  fonts,
  templates: () => listTemplates().map(({ name, about }) => ({ name, about })),
};
