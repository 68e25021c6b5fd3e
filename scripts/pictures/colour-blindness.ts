import type { Canvas } from '@napi-rs/canvas';
import { createCanvas } from '@napi-rs/canvas';

const LUMINANCE = [0.2126, 0.7152, 0.0722];

/** Matrices on linear RGB. The first three are from Machado, Oliveira and Fernandes (2009), at full severity. */
export const VISIONS = {
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
  grey: [...LUMINANCE, ...LUMINANCE, ...LUMINANCE],
};

const STEPS = 4095;
const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);
const ENCODED = Uint8ClampedArray.from({ length: STEPS + 1 }, (_, step) => {
  const light = step / STEPS;
  return 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
});

export function simulateVision(matrix: number[], canvas: Canvas): Canvas {
  const image = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    const red = LINEAR[data[at]];
    const green = LINEAR[data[at + 1]];
    const blue = LINEAR[data[at + 2]];
    for (let row = 0; row < 3; row++) {
      const light = matrix[3 * row] * red + matrix[3 * row + 1] * green + matrix[3 * row + 2] * blue;
      data[at + row] = ENCODED[Math.round(Math.min(Math.max(light, 0), 1) * STEPS)];
    }
  }
  const seen = createCanvas(canvas.width, canvas.height);
  seen.getContext('2d').putImageData(image, 0, 0);
  return seen;
}
