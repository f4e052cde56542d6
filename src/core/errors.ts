/** A failure that the user can act on. Its message gives the place, the cause and the remedy. */
export abstract class DicereelError extends Error {
  abstract readonly exitCode: number;
}

/** The input was valid, but the work failed: a drawing, the encoder or the disk. */
export class WorkError extends DicereelError {
  readonly exitCode = 1;
}

/** The roll, the scene or a flag is wrong. */
export class InputError extends DicereelError {
  readonly exitCode = 2;

  /** `key` is the scene key at fault, such as `dice.font`, so that the reader can add the file and line. */
  constructor(
    message: string,
    readonly key?: string,
  ) {
    super(message);
  }
}

/** Several things that are wrong with one input, to be told at once. */
export class InputErrors extends InputError {
  constructor(readonly errors: InputError[]) {
    super(errors.map(({ message }) => message).join('\n'), errors[0].key);
  }
}

/** Collects what is wrong with an input, each fault once, so that checks go on after the first. */
export class Faults {
  private readonly errors = new Map<string, InputError>();

  get count(): number {
    return this.errors.size;
  }

  add(message: string, key?: string): void {
    this.errors.set(`${key} ${message}`, new InputError(message, key));
  }

  /** What `work` gives, or undefined if it refuses the input. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const one of error instanceof InputErrors ? error.errors : [error])
        this.errors.set(`${one.key} ${one.message}`, one);
      return undefined;
    }
  }

  throwAny(): void {
    const errors = [...this.errors.values()];
    if (errors.length > 0) throw errors.length > 1 ? new InputErrors(errors) : errors[0];
  }
}

/** This machine lacks a program or a GPU. */
export class MachineError extends DicereelError {
  readonly exitCode = 3;
}
