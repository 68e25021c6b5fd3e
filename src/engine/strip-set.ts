import type { Strip } from './strip.ts';

const strips = (table: string): readonly Strip[] =>
  table
    .trim()
    .split(/\s+/)
    .map((text) => ({ face: text.slice(0, 5), back: text.slice(6) }));

/** The 36 strips with frogs and sunstones, as `front/back`. */
export const PATTERNED_STRIPS = strips(`
  .oso^/.o.o^ so.o</.o.o^ oo<.s/oo..s so>o./^o.o. o.os./o^o.. .so.o/.^oso
  oo.<./oos.^ >oo.s/soo^. oo^s./oo.vs v.soo/..soo ^o.os/.o>os .>oo./.^oos
  .o.<s/>o..s ..^os/..so^ ..s>o/.>..o ..sov/s..o< .s.o^/.s.o. .osv./^o...
  ^..o./.^.os >.o../v.os. ..sov/s..o^ .s.o./s.<o. vo..s/.o>.. ..s>o/...>o
  ..os./..ovs s..o^/...o^ o>.../o<.s. .s.o./..^o. o<s../o.s.^ o>.s./o..s.
  o..v./os..^ ..>o./..<o. .o<s./>os.. ..os</s.o.. .s^o./v..o. .o.vs/.o.^.
`);

/** The 11 strips that have only holes. */
export const PLAIN_STRIPS = strips(`
  o..../o.... o..../o.... .o.../.o... .o.../.o... ..o../..o.. ..o../..o..
  o.o../o.o.. o..o./o..o. .o.o./.o.o. .oo../.oo.. o...o/o...o
`);
