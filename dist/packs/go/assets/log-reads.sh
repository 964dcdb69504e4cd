# Runs a test binary with Go's own log of the files that it opens. The file beside it says where it ran.
pwd > "$ZERO_CHECK_GO_READS/$$.cwd"
binary=$1
shift
exec "$binary" "-test.testlogfile=$ZERO_CHECK_GO_READS/$$.log" "$@"
