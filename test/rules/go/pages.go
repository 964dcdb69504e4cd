package samples

import (
	"net/http"
	"os"
	"text/template"
)

func profile(w http.ResponseWriter, page *template.Template, user User) {
	// ruleid: go-text-template-page
	page.Execute(w, user)
	// ok: go-text-template-page
	page.Execute(os.Stdout, user)
}
