#!/bin/sh
# A matrix as a Slurm job array, and a last job that joins its parts in order:
#
#   sh matrix-parts.sh 100 costs.csv friction.tif --at sites.geojson
#
# That is the number of parts, the table to write, and then what `breachway matrix` is to be given.
# Each part gets CORES and MEMORY. Slurm reads its other settings from SBATCH_PARTITION, SBATCH_TIMELIMIT and the like.
set -eu
export PARTS="${1:?how many parts?}" TABLE="${2:?which table to write?}"
shift 2
mkdir -p "$TABLE.parts"

array=$(sbatch --parsable --job-name=matrix --array="1-$PARTS" --cpus-per-task="${CORES:-1}" --mem="${MEMORY:-4G}" \
  --output="$TABLE.parts/%a.log" /dev/stdin "$@" <<'END'
#!/bin/sh
part=$SLURM_ARRAY_TASK_ID
exec breachway matrix "$@" --part "$part/$PARTS" --threads "$SLURM_CPUS_PER_TASK" --out "$TABLE.parts/$part.csv"
END
)

# This runs only if every part succeeds, so a table is never short of rows.
sbatch --job-name=join --dependency="afterok:${array%%;*}" --kill-on-invalid-dep=yes --mem=100M \
  --output="$TABLE.parts/join.log" <<'END'
#!/bin/sh
set -e
for part in $(seq "$PARTS"); do cat "$TABLE.parts/$part.csv"; done > "$TABLE.parts/joined"
mv "$TABLE.parts/joined" "$TABLE"
END
