# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables

about="every link and anchor between the repository's Markdown files, and planted broken ones"
needs=(conda:lychee:lychee)

run() {
    # A copy holds no ignored files, so a link to something that only this machine has built fails.
    snapshot checkout
    cd checkout || return
    check_links

    echo '[a page that is gone](docs/gone.md)' >planted.md
    must_fail 'docs/gone.md' check_links
    echo '[a heading that is gone](README.md#gone)' >planted.md
    must_fail 'README.md#gone' check_links
}

# Links to the web are not followed.
check_links() {
    git ls-files -z --cached --others '*.md' | xargs -0 lychee --offline --include-fragments --no-progress
}
