// In old syntax and without packages, so that it can explain an old Node.js or a missing install.
var fs = require('fs');
var path = require('path');
var wanted = require('./package.json').dependencies;

exports.refuseOldNode = function () {
  if (parseInt(process.versions.node, 10) >= 20) return;
  console.error('This is Node.js ' + process.versions.node + ', and the checker needs version 20 or later.');
  console.error('Install the LTS version from https://nodejs.org, open a new terminal and try again.');
  process.exit(2);
};

function installedVersion(name) {
  var manifest = module.paths
    .map(function (folder) {
      return path.join(folder, name, 'package.json');
    })
    .filter(fs.existsSync)[0];
  return manifest && require(manifest).version;
}

/** The packages that are absent or of another version, each as name@version. */
exports.missingPackages = function () {
  return Object.keys(wanted)
    .filter(function (name) {
      return installedVersion(name) !== wanted[name];
    })
    .map(function (name) {
      return name + '@' + wanted[name];
    });
};

exports.hasNoPackages = function () {
  var names = Object.keys(wanted);
  return names.length > 0 && !names.some(installedVersion);
};
