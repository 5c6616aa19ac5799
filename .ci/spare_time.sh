# shellcheck shell=bash
# Background jobs that get only the processor time that nothing else wants, so that they do not
# disturb a test that runs in real time. Any that are left are stopped when the script exits.

declare -A spare_time_jobs=()
spare_time_logs=$(mktemp -d)

# Where Linux shares time between sessions first, nice counts only within one, and Chromium starts
# its own. So a job has a session to itself, and that is made nice too.
spare_time_start() {
    local name=$1
    shift
    setsid bash -c '{ echo 19 >/proc/self/autogroup; } 2>/dev/null; exec nice -n 19 "$@"' - "$@" \
        >"$spare_time_logs/$name" 2>&1 &
    spare_time_jobs[$name]=$!
}

# Waits for a job, prints its output, and returns its status.
spare_time_finish() {
    local name=$1 status=0
    local job=${spare_time_jobs[$name]}
    if grep -qx "$job" <<<"$(jobs -rp)"; then
        { echo 0 >"/proc/$job/autogroup"; } 2>/dev/null || true
    fi
    wait "$job" || status=$?
    unset "spare_time_jobs[$name]"
    cat "$spare_time_logs/$name"
    return "$status"
}

spare_time_abandon() {
    local job
    for job in $(jobs -rp); do
        kill -- "-$job" 2>/dev/null || true
    done
    rm -rf "$spare_time_logs"
}
trap spare_time_abandon EXIT
