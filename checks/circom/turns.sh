# shellcheck shell=bash
# Pairing-circom and snarkjs take turns in one ceremony, in the current folder. Source it after tools.sh,
# with the command's path in `ours`.
# shellcheck disable=SC2154 # .ci/common.sh sets `scratch`.

beacon=(0102030405060708090a0b0c0d0e0f 10)

# Keeps the last hash that a step printed after the given words, as its contributor would.
keep_hash() {
    grep -A4 "$1" "$scratch/output" | tail -4 | tr -d ' \t\n' >>hashes
    echo >>hashes
}

# verified_by_both WORD... requires each side's verification to pass, and to list every kept hash.
verified_by_both() {
    local program hash
    for program in "$ours" snarkjs; do
        quietly "$program" "$@"
        while read -r hash; do
            [[ ${#hash} = 128 && $(tr -d ' \t\n' <"$scratch/output") == *"$hash"* ]] ||
                fail "$program $* does not list the hash '$hash'"
        done <hashes
    done
}

# turns_in_phase_1 PRIME POWER writes powers.ptau, and snarkjs truncates that to powers_01.ptau and so on.
turns_in_phase_1() {
    : >hashes
    quietly "$ours" powersoftau new "$1" "$2" 0.ptau
    quietly snarkjs powersoftau contribute 0.ptau 1.ptau -e=test --name=theirs
    keep_hash 'Response Hash'
    quietly "$ours" powersoftau contribute 1.ptau 2.ptau --name=ours
    keep_hash Contribution
    quietly "$ours" powersoftau beacon 2.ptau 3.ptau "${beacon[@]}"
    keep_hash Contribution
    quietly "$ours" powersoftau prepare phase2 3.ptau powers.ptau
    verified_by_both powersoftau verify powers.ptau
    quietly snarkjs powersoftau truncate powers.ptau
}

# turns_in_phase_2 NAME PTAU takes NAME.r1cs to a key, under which both prove NAME.wtns.
turns_in_phase_2() {
    local prover
    : >hashes
    quietly "$ours" groth16 setup "$1.r1cs" "$2" 0.zkey --force
    quietly "$ours" zkey contribute 0.zkey 1.zkey --name=ours --force
    keep_hash Contribution
    quietly snarkjs zkey contribute 1.zkey 2.zkey -e=test --name=theirs
    keep_hash 'Contribution Hash'
    quietly "$ours" zkey beacon 2.zkey 3.zkey "${beacon[@]}" --force
    keep_hash Contribution
    verified_by_both zkey verify "$1.r1cs" "$2" 3.zkey
    quietly "$ours" zkey export verificationkey 3.zkey vk.json
    for prover in snarkjs "$ours"; do
        quietly "$prover" groth16 prove 3.zkey "$1.wtns" proof.json public.json
        quietly "$ours" groth16 verify vk.json public.json proof.json
    done
    quietly snarkjs groth16 verify vk.json public.json proof.json
    echo "$1 under $2 on ${PWD##*/}: each side verifies the other's contributions and proof"
}
