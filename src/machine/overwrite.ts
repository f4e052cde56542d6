import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../core/errors.ts';

/** A file that a run reads. */
export interface InputFile {
  path: string;
  /** What the run uses it for: "over.clip in crit.toml". */
  role: string;
}

/** The same for every path to one file, whatever its links and letter case. Undefined if there is no file. */
function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    // Some network file systems have no inode numbers.
    return ino ? `${dev} ${ino}` : realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** Throws if any of the paths that a run may write or remove leads to one of its inputs. */
export function protectInputs(inputs: InputFile[], outputs: string[]): void {
  const byIdentity = new Map(inputs.map((input) => [identityOf(input.path), input]));
  byIdentity.delete(undefined);
  const clashes = outputs.flatMap((output) => {
    // `new/../a.mp4` leads nowhere yet, but will if the run makes that folder.
    const input = byIdentity.get(identityOf(output) ?? identityOf(resolve(output)));
    return input ? `The output ${output} would replace ${input.path}, which is ${input.role}.` : [];
  });
  if (clashes.length > 0) throw new InputError([...clashes, 'Give the output another name or folder.'].join('\n'));
}
