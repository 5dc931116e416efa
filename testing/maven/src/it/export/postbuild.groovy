evaluate(new File(checkout, 'testing/maven/src/it/Saggar.groovy'))(basedir, checkout,
    ['export', "$checkout/samples/assets", '--for', 'libgdx', '--premultiply', '--no-cache'])
def names = new File(basedir, 'build/libgdx/.saggar-export').readLines('UTF-8')
assert names.contains('ui.atlas')
names.each { assert Arrays.equals(new File(basedir, "target/classes/art/$it").bytes, new File(basedir, "build/libgdx/$it").bytes) : it }
assert !new File(basedir, 'target/classes/art/.saggar-export').exists()
assert new File(basedir, 'build.log').text.contains('[INFO] Exported ')
