package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"math/rand"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"example.com/shop/store"
	"github.com/gin-gonic/gin"
)

type Finder interface {
	InCity(city string) error
	Sorted(column string) error
}

type Server struct{ shops Finder }

type Job struct {
	Host  string
	Count int
}

func decode(r *http.Request, into any) error {
	return json.NewDecoder(r.Body).Decode(into)
}

func known(column string) error {
	switch column {
	case "id", "name":
		return nil
	}
	return errors.New("no such column")
}

func ping(job Job) {
	// blocks: go-command-injection
	exec.Command("sh", "-c", "ping "+job.Host)
	exec.Command("sh", "-c", fmt.Sprintf("sleep %v", job.Count))
	exec.Command("ping", job.Host)
}

func greet(w http.ResponseWriter, name string) {
	// blocks: go-reflected-xss
	fmt.Fprintf(w, "<h1>%s</h1>", name)
	fmt.Fprintf(w, "<h1>%s</h1>", html.EscapeString(name))
}

func (s *Server) Shops(w http.ResponseWriter, r *http.Request) {
	s.shops.InCity(r.FormValue("city"))
	column := r.FormValue("sort")
	if err := known(column); err != nil {
		return
	}
	s.shops.Sorted(column)
	var job Job
	if err := decode(r, &job); err != nil {
		return
	}
	ping(job)
	greet(w, job.Host)
}

func located(name string) (string, error) {
	return filepath.Join("files", name), nil
}

func Download(c *gin.Context) {
	file, _ := located(c.Query("name"))
	// blocks: go-path-traversal
	os.ReadFile(file)
	safe, _ := located(filepath.Base(c.Query("name")))
	os.ReadFile(safe)
	store.Fetch(c.Query("url"))
	// blocks: go-template-injection
	template.New("page").Parse(file)
}

var word = regexp.MustCompile(`^\w+$`)

func Guarded(c *gin.Context) {
	a, b := c.Query("a"), c.Query("b")
	joined, pasted := filepath.Join(root, c.Query("c")), root+c.Query("d")
	if ok, _ := regexp.MatchString("\\w+", a); !ok || !word.MatchString(b) {
		return
	}
	if !strings.HasPrefix(joined, root) || !strings.HasPrefix(pasted, root) {
		return
	}
	// warns: go-path-traversal
	os.ReadFile(a)
	os.ReadFile(b)
	os.ReadFile(joined)
	// warns: go-path-traversal
	os.ReadFile(pasted)
}

func NewSessionToken() string {
	// blocks: go-predictable-secret
	return fmt.Sprintf("%x", rand.Int63())
}
