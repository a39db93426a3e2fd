# shellcheck shell=bash
# Runs circom and snarkjs from npm, in the current folder. Source it after .ci/common.sh.
# shellcheck disable=SC2154 # .ci/common.sh sets `root` and `scratch`.

tools=$root/checks/circom
snarkjs_program=$tools/node_modules/snarkjs/build/cli.cjs

install_tools() {
    command -v npm >/dev/null || need_packages npm
    npm ls --prefix "$tools" >/dev/null 2>&1 || npm ci --prefix "$tools" --silent --ignore-scripts
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$scratch/output" 2>&1 || fail "$* fails:"$'\n'"$(cat "$scratch/output")"
}

snarkjs() {
    node "$snarkjs_program" "$@"
}

# compile SOURCE PRIME [OPTION]... writes the .r1cs of a circuit.
compile() {
    # This build of circom finds included files only below the current folder.
    [ -d circomlib ] || cp -r "$tools/node_modules/circomlib" .
    [ "$1" -ef "${1##*/}" ] || cp "$1" .
    quietly node "$tools/node_modules/circom2/cli.js" "${1##*/}" --r1cs --prime "$2" -l . "${@:3}"
}

# poseidon_tree LEAVES PRIME [OPTION]... compiles the benchmark's tree as `poseidon`.
poseidon_tree() {
    cp "$root/benches/circom/circuits/tree.circom" .
    printf 'pragma circom 2.1.0;\ninclude "tree.circom";\ncomponent main = Tree(%s);\n' "$1" >poseidon.circom
    compile poseidon.circom "${@:2}"
}

# witness NAME INPUT writes NAME.wtns, by the generator that `compile --wasm` wrote.
witness() {
    quietly node "$1_js/generate_witness.js" "$1_js/$1.wasm" "$2" "$1.wtns"
}

# by_snarkjs NAME PRIME takes a circuit of checks/circom/circuits to its keys and a proof, under final.ptau.
by_snarkjs() {
    compile "$tools/circuits/$1.circom" "$2" --wasm
    witness "$1" "$tools/circuits/$1.json"
    quietly snarkjs groth16 setup "$1.r1cs" final.ptau "$1.no-phase-2.zkey"
    quietly snarkjs zkey contribute "$1.no-phase-2.zkey" "$1.zkey" -e=test
    quietly snarkjs zkey export verificationkey "$1.zkey" "$1.vk.json"
    quietly snarkjs groth16 prove "$1.zkey" "$1.wtns" "$1.proof.json" "$1.public.json"
}
