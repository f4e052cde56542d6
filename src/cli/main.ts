import { Command } from 'commander';

const program = new Command('dicereel');
program
  .command('doctor')
  .option('--fix', 'install what is missing')
  .action(async ({ fix }) => {
    if (fix) await (await import('../render/install.ts')).installMissing(console.error);
    console.log('Chrome', (await import('../chrome/find.ts')).requireChrome());
    console.log('ffmpeg', (await import('../media/find.ts')).requireFfmpeg());
  });
await program.parseAsync();
