// What the 3D view really shows, read from its pixels.
/* global document, requestAnimationFrame */

/** The share of the view that each kind of colour has, and a checksum of all its pixels. */
export async function readPicture(canvas) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const { width, height } = canvas.getBoundingClientRect();
  // The canvas gets its size when it is first drawn.
  while (canvas.width !== Math.floor(width)) await nextFrame();
  await nextFrame();
  await nextFrame();

  const copy = Object.assign(document.createElement("canvas"), { width, height });
  const context = copy.getContext("2d");
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, copy.width, copy.height);
  const seen = { sky: 0, ghost: 0, green: 0, checksum: 0 };
  const share = 4 / data.length;
  for (let i = 0; i < data.length; i += 4) {
    const [red, green, blue] = data.subarray(i, i + 3);
    if (red === 0xee && green === 0xf2 && blue === 0xf7) seen.sky += share;
    if (red > green + 25 && blue > green + 25) seen.ghost += share;
    if (green > red + 40 && green > blue + 25) seen.green += share;
    seen.checksum = (seen.checksum * 31 + red + green + blue) | 0;
  }
  return seen;
}

export function picture(page) {
  return page.locator(".view canvas").evaluate(readPicture);
}

/** Rests the pointer at fractions of the view's width and height, and gives the label there. */
export async function labelAt(page, across, down) {
  await picture(page);
  const { x, y, width, height } = await page.locator(".view canvas").boundingBox();
  await page.mouse.move(0, 0);
  await page.mouse.move(x + width * across, y + height * down);
  return page.textContent(".hover:not(:empty)");
}
