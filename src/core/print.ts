export const PAPER_LAYOUTS = ['note', 'sheet', 'letter', 'map'] as const;
export const PRINT_LAYOUTS = [...PAPER_LAYOUTS, 'footnote', 'spine', 'dial', 'grid', 'character', 'brand'] as const;

/** What is printed or written on a prop, before it is drawn as a texture. */
export interface Print {
  layout: (typeof PRINT_LAYOUTS)[number];
  text: string;
  /** The text is the user's, and not the stage's or the model's. */
  isOwnText?: boolean;
  /** The film is in another language, so all but the user's text is written in Latin. */
  avoidsEnglish?: boolean;
  font?: string;
  /** The path of a picture file. */
  picture?: string;
  /** The scene key of the prop, for errors. */
  key: string;
}
