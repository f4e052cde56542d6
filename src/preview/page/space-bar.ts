import { element } from './screen.ts';

/** The space bar plays, unless the seed is being typed, or the keyboard has been used to reach a control. */
export function onSpaceBar(play: () => void): void {
  let wasClicked = false;
  addEventListener('pointerdown', () => {
    wasClicked = true;
  });
  addEventListener('keydown', (event) => {
    const target = event.target as HTMLElement;
    if (event.key === 'Tab') wasClicked = false;
    if (event.key !== ' ' || target === element('seed')) return;
    const isControl = target !== document.body && target !== element('timeline');
    if (isControl && !wasClicked) return;
    // A button that kept the focus would be pressed as the key is released.
    if (isControl) target.blur();
    // It would also scroll the panel.
    event.preventDefault();
    if (!event.repeat) play();
  });
}
