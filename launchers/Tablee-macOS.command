#!/bin/sh
# The Finder opens a .command file in the Terminal.
exec sh "$(dirname "$0")/Tablee-Linux.sh" "$@"
