async function main(): Promise<void> {
  // The name of the file of prices is process.argv[2].
}

main();
