#!/usr/bin/env bash
# Measures a study or a recording on a Slurm cluster, one shard in each task of a job array. See cluster.md in the manual.
#
#     export SPATTERSCOPE_CACHE=/shared/study/cache
#     sbatch --array=1-64 measure.sbatch CLIPS|VIDEO [OPTIONS OF "spatterscope-cli measure"]
#
# Options given to sbatch override these:
#SBATCH --job-name=spatterscope
#SBATCH --array=1-16
#SBATCH --cpus-per-task=4
#SBATCH --mem=2G
#SBATCH --time=4:00:00
#SBATCH --output=spatterscope-%A-%a.log
#SBATCH --requeue
set -euo pipefail

: "${1:?Name a clip table, a project or a video.}"
: "${SLURM_ARRAY_TASK_ID:?Submit this script with sbatch, as a job array.}"
: "${SPATTERSCOPE_CACHE:?Set SPATTERSCOPE_CACHE to a directory that all nodes share.}"

shard_count=$SLURM_ARRAY_TASK_COUNT
if ((SLURM_ARRAY_TASK_MAX - SLURM_ARRAY_TASK_MIN + 1 != shard_count)); then
    echo "The array must be one range, such as 1-64. To finish a run, submit all of it again." >&2
    exit 2
fi

mkdir -p "$SPATTERSCOPE_CACHE"
touch "$SPATTERSCOPE_CACHE/keep" # disables cache eviction
exec "${SPATTERSCOPE_CLI:-spatterscope-cli}" measure "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN + 1))/$shard_count"
