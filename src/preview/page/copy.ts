const CONFIRM_MS = 1500;

/**
 * Lets a command be copied by its button, or by tabbing to it and pressing the system's keys. While a scene is being
 * read, `reading` gives a promise of its end, and the copy waits for that scene's command.
 */
export function addCopyButton(
  command: HTMLTextAreaElement,
  button: HTMLElement,
  reading: () => Promise<void> | undefined,
): void {
  async function copy(): Promise<void> {
    while (reading()) await reading();
    if (command.value === '') return;
    try {
      await navigator.clipboard.writeText(command.value);
      button.textContent = 'Copied';
    } catch {
      command.focus();
      button.textContent = 'Selected';
    }
    setTimeout(() => {
      button.textContent = 'Copy';
    }, CONFIRM_MS);
  }
  button.addEventListener('click', copy);
  command.addEventListener('focus', () => command.select());
  command.addEventListener('copy', (event) => {
    if (!reading()) return;
    event.preventDefault();
    copy();
  });
}
