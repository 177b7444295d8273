// Dolos is an ES module. The build would turn import() in TypeScript into require(), which early Node 20 refuses.
exports.loadDolos = () => import('@dodona/dolos-core');
