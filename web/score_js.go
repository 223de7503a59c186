package web

type score struct{}

func (a *app) startScore() {}

func (a *app) tellScore() {}
