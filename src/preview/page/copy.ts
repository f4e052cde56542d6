const CONFIRM_MS = 1500;

/** Lets a command be copied by its button, or by tabbing to it and pressing the system's keys. */
export function addCopyButton(command: HTMLTextAreaElement, button: HTMLElement): void {
  command.addEventListener('focus', () => command.select());
  button.addEventListener('click', async () => {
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
  });
}
