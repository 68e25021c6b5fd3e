// Written by scripts/fit-deflate-code.ts.

/** The bits in the Huffman code of each palette index, of a block's end, and of each range of lengths, in hex. */
export const SYMBOL_BITS =
  '3556676668678a9d98a979898786696aa8988ba9ba9a98867796989998779d8788a9d8aadbc8aacb8889bcabddddcc9a98a99d99bca9aaddaababdabbbcdbb99cb88899878aa9aa88aadada9ddd8899c8899a8899daad789a998a869aa9ccabdddaddbaabcbaabcdccdabdcdacabcdddbddccbdcdbddcbddddddddddddddddddd566777777777777666788a977addd';
