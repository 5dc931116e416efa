def command = evaluate(new File(checkout, 'testing/maven/src/it/Saggar.groovy'))
def saggar = { String... arguments -> command(basedir, checkout, arguments as List) }
def log = new File(basedir, 'build.log').text
assert !basedir.canonicalPath.startsWith(new File(checkout).canonicalPath)

saggar('build', 'src/main/assets', '-o', 'expected', '--no-cache')
def pack = new File(basedir, 'target/packs/main.pack')
assert Arrays.equals(pack.bytes, new File(basedir, 'expected/main.pack').bytes)
assert saggar('inspect', 'target/packs').contains('caf\u00e9.png')

// The second run and the check did no work, and neither does the command after them.
assert log.count('[INFO] Built ') == 1 && log.count('[INFO] Up to date: ') == 1
assert log.count('[INFO] 0 steps ran') == 2
assert saggar('build', 'src/main/assets', '-o', 'again', '--cache-dir', '../cache', '--json') =~ /"built": ?0\b/

// Each option of the command has a parameter and a property, which help and the manual show.
def unlike = [output: 'outputDirectory']
def options = (saggar('build', '--help') =~ /(?m)^ +(?:-\w, )?--([a-z-]+)/).collect { it[1] }
assert options.size() > 12
def manual = new File(checkout, 'docs/maven.md').text
// Maven has its own log, its own help and the goal's dependencies, and always runs the goal.
for (option in options - ['json', 'format', 'help', 'plugin', 'other-files']) {
  def name = unlike[option] ?: option.replaceAll(/-(.)/) { it[1].toUpperCase() }
  assert (log =~ /User property: saggar\.$name\b/).find() : "--$option has no parameter $name"
  assert manual.contains("`$name`") : "docs/maven.md lacks $name"
}
