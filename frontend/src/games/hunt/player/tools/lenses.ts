/** Draws a frame of the camera on a canvas of its shape. */
export type Lens = (canvas: CanvasRenderingContext2D, frame: HTMLVideoElement) => void;

export const clear: Lens = (canvas, frame) => canvas.drawImage(frame, 0, 0, canvas.canvas.width, canvas.canvas.height);

export const mirrored: Lens = (canvas, frame) => {
  canvas.setTransform(-1, 0, 0, 1, canvas.canvas.width, 0);
  clear(canvas, frame);
  canvas.resetTransform();
};

/** Keeps only the red light, of which red ink gives back nearly as much as paper does, and blue ink much less. */
export const reddened: Lens = (canvas, frame) => {
  clear(canvas, frame);
  const picture = canvas.getImageData(0, 0, canvas.canvas.width, canvas.canvas.height);
  const { data } = picture;
  let sum = 0;
  for (let at = 0; at < data.length; at += 4) sum += data[at] ?? 0;
  // All that is nearly as bright as the picture is on the whole counts as paper, in sun or in shade.
  const paper = Math.max(1, sum / (data.length / 4));
  for (let at = 0; at < data.length; at += 4) {
    const light = Math.min(1, (data[at] ?? 0) / paper);
    data[at] = 255 * light ** 6;
    data[at + 1] = data[at + 2] = 30;
  }
  canvas.putImageData(picture, 0, 0);
};
