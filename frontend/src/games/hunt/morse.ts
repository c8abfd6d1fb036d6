const codes =
  ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --.. " +
  "----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----.";

/** The international code: each letter and digit, with its dots and dashes. */
export const morseTable = codes.split(" ").map((code, at) => {
  const sign = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789".charAt(at);
  return { sign, code };
});

/** Dots and dashes that stand on one line, and do not run together. */
export const drawn = (code: string) => code.replace(/\./g, "●").replace(/-/g, "▬");
