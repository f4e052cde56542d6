/** A folder of src/ may import those on earlier lines, and no other on its own. Imports of types count. */
const LAYERS = [
  ['core'],
  ['dice', 'machine', 'renderer', 'sound'],
  ['roll', 'physics', 'scene', 'media', 'browser'],
  ['camera'],
  ['throw'],
  ['display', 'graphics'],
  ['models', 'stage'],
  ['compile'],
  ['jobs'],
  ['preview'],
  ['cli'],
];

/** These do no I/O, so they may import only each other and the scene's descriptions. */
const PURE = ['core', 'dice', 'sound', 'roll', 'physics', 'camera', 'throw', 'display', 'stage'];

const within = (folders) => `^src/(${folders.join('|')})/`;

const direction = LAYERS.flatMap((folders, layer) =>
  folders.map((folder) => ({
    name: `direction-from-${folder}`,
    severity: 'error',
    from: { path: within([folder]) },
    to: { path: '^src/', pathNot: within([folder, ...LAYERS.slice(0, layer).flat()]) },
  })),
);

module.exports = {
  forbidden: [
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    ...direction,
    {
      name: 'folder-in-no-layer',
      severity: 'error',
      from: { path: '^src/[^/]+/', pathNot: within(LAYERS.flat()) },
      to: {},
    },
    {
      name: 'pure-uses-node',
      severity: 'error',
      from: { path: within(PURE) },
      to: { dependencyTypes: ['core'], pathNot: 'crypto' },
    },
    {
      name: 'pure-uses-io',
      severity: 'error',
      from: { path: within(PURE) },
      to: { path: '^src/', pathNot: within([...PURE, 'scene']), dependencyTypesNot: ['type-only'] },
    },
    { name: 'unresolved', severity: 'error', from: {}, to: { path: '^\\.', couldNotResolve: true } },
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
