// Preloaded into the command, to report its peak memory in bytes.
process.on('exit', () => console.log(`\n${1024 * process.resourceUsage().maxRSS}`));
