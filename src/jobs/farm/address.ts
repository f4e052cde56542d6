/** Masks the passwords of any URLs in the text. Whatever may echo a queue's address goes through here. */
export const hidePasswords = (text: string): string =>
  text.replace(/(\w:\/\/)[^\n]*@/g, '$1***@').replace(/([?&]\w*password=)[^\s&'"]*/gi, '$1***');
