export const work = (text: string) => [...text].reverse().join('');
