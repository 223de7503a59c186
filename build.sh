#!/bin/sh
# Builds, serves or tests Perceptron Lab. The work is done by cmd/pack.
cd "$(dirname "$0")" && exec go run ./cmd/pack "$@"
