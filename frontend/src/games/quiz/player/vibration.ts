const patterns = { press: [20], early: [40, 40, 40], floor: [120, 60, 120] };

/** Does nothing where there is no vibration, as on iOS. */
export function vibrate(moment: keyof typeof patterns): void {
  navigator.vibrate?.(patterns[moment]);
}
