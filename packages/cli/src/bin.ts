#!/usr/bin/env node
import { main } from "./main.ts";

// A worker's module may hold sockets or timers of its own, which would keep the process from ending.
void main(process.argv.slice(2), process).then((code) => process.exit(code));
