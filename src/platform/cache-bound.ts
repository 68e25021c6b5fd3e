/**
 * The options of an `LRUCache` of at most this many entries, which grows as it is used. With `max` it would reserve all
 * its room at once, and most large caches stay nearly empty.
 */
export const atMost = (entries: number) => ({ maxSize: entries, sizeCalculation: () => 1 });
