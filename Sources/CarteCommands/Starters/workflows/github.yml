# It goes to GitHub Pages. In the repository's settings, set Pages > Source to "GitHub Actions".
# GitHub Pages' terms forbid sites that are mainly for commercial transactions.
---
  pages: write
  id-token: write
---
      - uses: actions/upload-pages-artifact@v3
        if: steps.pull.outputs.publish
        with:
          path: public

      - name: Publish to GitHub Pages
        if: steps.pull.outputs.publish
        uses: actions/deploy-pages@v4
