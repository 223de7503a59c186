package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perceptronlab/sim/experiment"
)

const (
	liHang = "3,3,1\n4,3,1\n1,1,-1\n"
	xor    = "0 0 no\n0 1 yes\n1 0 yes\n1 1 no\n"
	birds  = "kind,mass,wing\nowl,1,10.5\nwren,2,20.5\ngull,3,NA\nowl,6,30.5\n"
	gbk    = "\xb1\xe0\xba\xc5,x,y\n1,3,\xb7\xf1\n2,1,\xca\xc7\n"
)

func perceptron(args, stdin string) (code int, stdout, stderr string) {
	var out, remarks strings.Builder
	code = run(strings.Fields(args), strings.NewReader(stdin), &out, &remarks)
	return code, out.String(), remarks.String()
}

func TestCommands(t *testing.T) {
	test := filepath.Join(t.TempDir(), "test.csv")
	if err := os.WriteFile(test, []byte("0,0,b\n9,9,a\n8,8,a\n7,7,b\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Dir(test))
	for _, c := range []struct {
		args, stdin    string
		code           int
		stdout, stderr string
	}{
		{"train -", liHang, 0, "updates      7\npasses       6\nerrors       0 of 3 points\nw            (1, 1)\nb            -3\n", ""},
		{"train --max-passes 1 - --json --b0 -1", liHang, 0, `"status":"limit","updates":2`, ""},
		{"train #preset=li-hang --trace", "", 0, "(1, 1)  -3\n\nstatus", ""},
		{"train https://example.org/#preset=li-hang --form dual --json", "", 0, `"alpha":[2,0,5]`, ""},
		{"train - --json --trace --picks 1", liHang, 0, `"perPass":[1,1,1,2,1,0],"trace":[` + "\n" + `{"point":1,"w":[3,3],"b":1},`, ""},
		{"train - --json --trace --max-updates 1", liHang, 0, `"perPass":[1]`, ""},
		{"train - --json --trace --order batch --form dual", liHang, 0, `{"points":[1,2,3],"steps":[1,1,1],"w":[6,5],"b":1}`, ""},
		{"train - --multiclass top-rival", liHang, 0, "class 2      w = (", ""},
		{"train - --format markdown", liHang, 0, "| 7 | 5 | 3 | (1, 1) | −3 |\n", ""},
		{"train -", xor, 0, "cycling: the weights are back where pass", "Green is “yes”"},
		{"train - --schedule inverse", xor, 0, "out of reach", ""},
		{"train - --margin 1 --json", `{"version":1,"points":[[1]],"labels":[1],"settings":{"rule":"relaxation"}}`, 0, "status", ""},
		{"train - --json", `{"version":1,"generator":{"name":"gap","seed":1,"size":20},"test":{"share":0.5}}`, 0, `"testPoints":10`, ""},
		{"analyze -", liHang, 0, "117 updates at most", ""},
		{"analyze - --json", xor, 0, `{"separable":false,"r2":2,"crossing":[1,2,3,4]}`, ""},
		{"repeat - --runs 3 --json", liHang, 0, `"meanTestError":null,"meanUpdates":7`, "every run is the same"},
		{"repeat - --runs 3 --test test.csv", "3,3,a\n4,3,a\n1,1,b", 0, "test error   mean 0.25 ± 0", "In the test file"},
		{"repeat - --runs 2 --format csv", liHang, 0, "2,converged,7,\n", ""},
		{"convert - --label Kind --features wing,2 --classes wren,owl", birds, 0, `"points":[[10.5,1],[20.5,2],[30.5,6]],"labels":[-1,1,-1]`, "1 row of other"},
		{"convert - --standardize --format csv", "1,a\n3,b", 0, "-1,a,1\n1,b,-1\n", "standardised"},
		{"convert - --format numpy", liHang, 0, "import numpy", ""},
		{"convert -", birds, 1, "", "add --label 1"},
		{"convert - --encoding GBK", gbk, 0, `"points":[[3],[1]],"labels":[-1,1]`, "“编号”"},
		{"convert - --encoding gbk", "\xff\xfe3\x00,\x001\x00", 0, `"points":[[3]]`, ""},
		{"convert -", gbk, 1, "", "--encoding gbk"},
		{"convert - --encoding klingon", liHang, 1, "", "no encoding “klingon”"},
		{"convert -", "PK\x03\x04\xff", 1, "", "save as CSV"},
		{"convert #preset=li-hang --label 1", "", 1, "", "choose from a table"},
		{"train absent.csv", "", 1, "", "Cannot read “absent.csv”"},
		{"train https://example.org/iris.csv", "", 1, "", "nothing is downloaded"},
		{"train #lang=en", "", 1, "", "holds no experiment"},
		{"repeat - --runs many", liHang, 2, "", "“--runs” cannot be many"},
		{"train - --kernel rbf", liHang, 1, "", "“kernel” has no meaning"},
		{"repeat - --runs 0", liHang, 1, "", "“runs”"},
		{"repeat - --test test.csv", liHang, 1, "", "the class “b”"},
		{"repeat - --test test.csv --standardise", liHang, 1, "", "differently"},
		{"train - --rate x", liHang, 2, "", "“rate” must be a number"},
		{"train - --rtae 1", liHang, 2, "", "--rtae"},
		{"train - --format numpy", liHang, 2, "", "latex"},
		{"train", "", 2, "", "FILE is missing"},
		{"trian", "", 2, "", "perceptron --help"},
		{"--help", "", 0, "Examples:", ""},
	} {
		code, stdout, stderr := perceptron(c.args, c.stdin)
		if code != c.code || !strings.Contains(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) || strings.Contains(stdout+stderr, "⟦") {
			t.Errorf("perceptron %s: exit %d\n%s%s\nwant exit %d\n%s\n%s", c.args, code, stdout, stderr, c.code, c.stdout, c.stderr)
		}
		if code == 0 && strings.Contains(c.args, "--json") && !json.Valid([]byte(stdout)) {
			t.Errorf("perceptron %s: not JSON:\n%s", c.args, stdout)
		}
	}
}

func TestHelpNamesEverySetting(t *testing.T) {
	for _, c := range commands {
		_, help, _ := perceptron("help "+c.name, "")
		for _, field := range experiment.Fields {
			if !strings.Contains(help, "--"+flagName(field.Name)+" ") || strings.Contains(help, "⟦") {
				t.Fatalf("%s lacks %s, or a message:\n%s", c.name, field.Name, help)
			}
		}
	}
}

func TestNamesCannotDriveTheTerminal(t *testing.T) {
	const text = "\"a\x1b[2J\",b\u009b1m,c\n3,3,x\a\u202ey\n4,3,y\n1,1,z\n"
	for _, args := range []string{"train - --trace", "train - --format csv", "convert -", "convert - --format csv", "train - --label none"} {
		if _, stdout, stderr := perceptron(args, text); strings.ContainsAny(stdout+stderr, "\x1b\u009b\a\u202e") {
			t.Errorf("perceptron %s: %q", args, stdout+stderr)
		}
	}
}
