package store

import (
	"database/sql"
	"net/http"
)

type Shops struct{ db *sql.DB }

func (s *Shops) InCity(city string) error {
	// blocks: go-sql-injection
	_, err := s.db.Query("SELECT name FROM shop WHERE " + where(city))
	s.db.Query("SELECT name FROM shop WHERE city = ?", city)
	return err
}

func (s *Shops) Sorted(column string) error {
	_, err := s.db.Query("SELECT name FROM shop ORDER BY " + column)
	return err
}

func where(city string) string { return "city = '" + city + "'" }

func Restore(r *http.Request) {
	// warns: go-unsafe-deserialization
	gob.NewDecoder(r.Body)
}

func Fetch(url string) {
	// blocks: go-ssrf
	http.Get(url)
	http.Get("https://example.com/" + url)
}
