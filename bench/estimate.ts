/** The mean, with its 95% interval. */
export function estimate(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  const margin = 1.96 * Math.sqrt(variance / values.length);
  return { mean, low: mean - margin, high: mean + margin, text: `${mean.toFixed(1)} ± ${margin.toFixed(1)}` };
}
