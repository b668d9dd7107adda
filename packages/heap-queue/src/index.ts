export { HeapQueue, type HeapItem } from "./heap-queue.ts";
